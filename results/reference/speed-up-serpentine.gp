# From pivot, which does not replace this file once it is edited: c600c5aa2360ee68
# To draw the plot again, run: gnuplot speed-up-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        3.27146     2.7166      3.61678
7        3.97541     3.57073     4.3551
10       3.29375     2.69815     3.51234
14       3.46154     1.1978      4.01015
20       4.5977      3.31075     4.68439
28       6.43739     5.15432     6.68864
40       7.08375     6.55749     9.34016
56       13.1481     9.54103     13.7551
75       15.7333     14.5841     18.809
100      19.6226     18.0056     24.338
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        3.20455     2.94355     3.75291
7        4.05858     3.66553     4.45183
10       1.40909     1.15462     1.76784
14       0.981818    0.71153     1.11822
20       1.07527     0.958796    1.1284
28       1.03989     0.9578      1.10053
40       1.03235     0.957527    1.12618
56       1.0365      0.928707    1.0503
75       0.648352    0.583625    0.701683
100      0.647975    0.596819    0.797466
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        2.66541     2.51373     3.30708
7        3.03599     2.46316     3.30076
10       4.25        2.8899      4.30893
14       4.35484     3.11316     5.05895
20       1.83486     1.26735     2.04968
28       1.90104     1.39595     1.98187
40       1.86702     1.33336     2.15442
56       1.92935     1.73233     1.97341
75       1.67376     1.28067     1.90316
100      1.7479      1.69168     1.88891
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.7803      1.63528     1.84014
7        1.76364     1.56016     1.82085
10       1.34783     1.20778     1.76978
14       1.54728     1.2832      1.57189
20       1.52672     0.929072    1.72491
28       1.4959      1.07035     1.4959
40       1.32453     1.23805     1.46299
56       1.33962     1.18011     1.3495
75       0.936508    0.888381    0.987399
100      0.904348    0.869398    1.11146
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.24522     2.09652     2.70123
7        2.68698     2.25295     2.98933
10       1.18161     1.13108     1.20145
14       0.915254    0.819851    0.92913
20       0.83682     0.768337    0.905421
28       0.800439    0.734403    0.848219
40       0.754028    0.702844    0.809266
56       0.743455    0.674391    0.75846
75       0.686047    0.667837    0.715094
100      0.680851    0.662045    0.767412
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.674641    0.639001    0.761121
7        0.919431    0.845204    0.937141
10       2.25214     2.01318     2.33271
14       3.72414     2.43896     4.34133
20       5.66572     4.63363     5.77988
28       8.07522     7.20248     8.42107
40       10.7012     8.60541     12.3834
56       14.5343     13.291      15.021
75       16.8571     15.1553     20.5448
100      20.5941     19.5511     24.0732
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        0.986014    0.955163    1.08635
7        0.979798    0.831686    1.05883
10       1.14317     0.995312    1.14317
14       1.08434     1.00427     1.08434
20       1.04712     0.950713    1.13551
28       1.05797     0.943366    1.08589
40       1.0509      0.938574    1.06781
56       1.05185     0.981862    1.06415
75       1.04425     0.99263     1.06001
100      1.00971     0.986277    1.05578
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.779006    0.736068    0.820748
7        0.818565    0.724169    0.846754
10       0.888702    0.762408    0.919734
14       0.837209    0.696336    0.86464
20       0.790514    0.712253    0.844841
28       0.798687    0.703744    0.82333
40       0.769737    0.6899      0.800826
56       0.759358    0.686401    0.778219
75       0.715152    0.656406    0.813076
100      0.709898    0.661052    0.866133
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on serpentine' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.47878 : 29.667]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.5999 : 2.0135]
set ytics ('1×' 1, '1.5×' 1.5, '2×' 2)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle
unset multiplot
unset output
